// The smallest browser that WebKitWebDriver can drive. MiniBrowser keeps its
// storage in memory when it is driven, and asks where to save each download.
// This one leaves both to WebKit, which writes them under $HOME.

#include <stddef.h>

// These stand in for the headers, whose package would bring in all of GTK's.
typedef unsigned long GType;
enum { GTK_WINDOW_TOPLEVEL = 0, G_CONNECT_SWAPPED = 2 };
void *g_object_new(GType type, const char *property, ...);
unsigned long g_signal_connect_data(void *source, const char *signal, void *handler, void *data, void *release, int flags);
void gtk_container_add(void *container, void *child);
void gtk_init(int *argc, char ***argv);
void gtk_main(void);
void gtk_widget_destroy(void *widget);
void gtk_widget_grab_focus(void *widget);
void gtk_widget_show_all(void *widget);
void *gtk_window_new(int type);
void *webkit_application_info_new(void);
void webkit_automation_session_set_application_info(void *session, void *info);
void *webkit_web_context_get_default(void);
void webkit_web_context_set_automation_allowed(void *context, int allowed);
GType webkit_web_view_get_type(void);

// Each tab has a window of its own, so that none is throttled for being behind another.
static void *open_tab(void *session, void *unused) {
  void *window = gtk_window_new(GTK_WINDOW_TOPLEVEL);
  void *tab = g_object_new(webkit_web_view_get_type(), "is-controlled-by-automation", 1, NULL);
  g_signal_connect_data(tab, "close", gtk_widget_destroy, window, NULL, G_CONNECT_SWAPPED);
  gtk_container_add(window, tab);
  gtk_widget_show_all(window);
  gtk_widget_grab_focus(tab);
  return tab;
}

static void accept_driver(void *context, void *session, void *unused) {
  webkit_automation_session_set_application_info(session, webkit_application_info_new());
  g_signal_connect_data(session, "create-web-view", open_tab, NULL, NULL, 0);
}

int main(int argc, char **argv) {
  gtk_init(&argc, &argv);
  void *context = webkit_web_context_get_default();
  webkit_web_context_set_automation_allowed(context, 1);
  g_signal_connect_data(context, "automation-started", accept_driver, NULL, NULL, 0);
  gtk_main();
}
