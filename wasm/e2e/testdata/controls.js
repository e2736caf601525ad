// Lists the controls of a role that a person could use now, with their names.
// Hidden ones, and those behind a dialog, are left out.
(role, scope = document) => {
  const selectors = {
    button: "button, [role=button]",
    checkbox: "[type=checkbox]",
    radio: "[type=radio]",
    textbox: "textarea, input:not([type=checkbox], [type=radio], [type=file], [type=range])",
    radiogroup: "[role=radiogroup]",
    image: "img, [role=img]",
  };
  const words = (node) => {
    if (node.nodeType === Node.TEXT_NODE) return node.data;
    if (!node.matches?.(":not([aria-hidden=true], textarea)")) return "";
    const { display } = getComputedStyle(node);
    const gap = display === "inline" ? "" : " ";
    return display === "none" ? "" : gap + [...node.childNodes].map(words).join("") + gap;
  };
  const nameOf = (element) => {
    const ids = element.getAttribute("aria-labelledby")?.split(" ");
    if (ids) return ids.map((id) => words(document.getElementById(id))).join(" ");
    return element.getAttribute("aria-label") ?? words(element.labels?.[0] ?? element.querySelector("legend") ?? element);
  };
  return [...scope.querySelectorAll(selectors[role])]
    .filter((element) => !element.closest("[inert]"))
    .filter((element) => scope.id === "menu" || element.checkVisibility({ visibilityProperty: true }))
    .map((element) => ({
      element,
      name: nameOf(element).replace(/\s+/g, " ").trim(),
      value: element.value ?? "",
      states: {
        disabled: element.matches(":disabled, [aria-disabled=true]"),
        checked: element.matches(":checked"),
        focused: element === document.activeElement,
      },
    }));
}
