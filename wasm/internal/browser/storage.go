//go:build js && wasm

package browser

import (
	"strings"
	"syscall/js"

	"reversi/wasm/internal/ui"
)

const (
	databaseName    = "reversi"
	databaseVersion = 1
	// The past has a table of its own, so that the start never reads it.
	currentTable, pastTable = "current", "past"
	// separator lets a whole table cross from JavaScript as one string, which is much
	// faster than a string an entry. No entry holds it.
	separator = "\x00\n\x00"
)

// storage is the IndexedDB database, which exists only while the player wants to be remembered.
type storage struct {
	dispatch func(ui.Event)
	database js.Value
	// tabs tells the other tabs what was written; an empty message, that there is now a database.
	tabs js.Value
}

// start opens the database if there is one. Opening one that is not there would make it.
func (s *storage) start() {
	factory := property(window, "indexedDB")
	if !factory.Truthy() || !factory.Get("databases").Truthy() {
		return
	}
	attempt(func() {
		s.tabs = window.Get("BroadcastChannel").New("reversi.storage")
		on(s.tabs, "message", s.hear)
		await(factory.Call("databases"), func(databases js.Value, ok bool) {
			if ok {
				each(databases, func(database js.Value) {
					if text(database.Get("name")) == databaseName {
						s.open(true)
					}
				})
			}
		})
	})
}

func (s *storage) hear(event js.Value) {
	switch message := text(event.Get("data")); {
	case !s.database.Truthy() && message == "":
		s.open(false)
	case s.database.Truthy() && message != "":
		var written ui.StoredElsewhere
		for entry := range strings.SplitSeq(message, separator) {
			key, value, _ := strings.Cut(entry, "\t")
			written.Entries = append(written.Entries, ui.Stored{Key: key, Value: value})
		}
		s.dispatch(written)
	}
}

func (s *storage) tell(message string) {
	if s.tabs.Truthy() {
		s.tabs.Call("postMessage", message)
	}
}

// settle calls done once a request or a transaction has fired one of two events.
func settle(target js.Value, success, failure string, done func(ok bool)) {
	var unlisten func()
	finish := func(ok bool) func(js.Value) {
		return func(js.Value) {
			unlisten()
			done(ok)
		}
	}
	unlisten = handle(target, map[string]func(js.Value){success: finish(true), failure: finish(false)})
}

func (s *storage) open(atStart bool) {
	var request js.Value
	failed := ui.StorageFailed{Opening: true}
	factory := property(window, "indexedDB")
	// A database from a later release has a higher version, and so refuses to open.
	if !factory.Truthy() || !attempt(func() { request = factory.Call("open", databaseName, databaseVersion) }) {
		s.dispatch(failed)
		return
	}
	on(request, "upgradeneeded", func(js.Value) {
		request.Get("result").Call("createObjectStore", currentTable)
		request.Get("result").Call("createObjectStore", pastTable)
	})
	settle(request, "onsuccess", "onerror", func(ok bool) {
		if !ok {
			s.dispatch(failed)
			return
		}
		s.close()
		s.database = request.Get("result")
		for _, event := range [...]string{"versionchange", "close"} {
			on(s.database, event, func(js.Value) {
				s.close()
				s.dispatch(ui.StorageErased{})
			})
		}
		s.tell("")
		s.read(currentTable, failed, func(entries []ui.Stored) ui.Event { return ui.StorageOpened{Entries: entries, AtStart: atStart} })
	})
}

func (s *storage) close() {
	if s.database.Truthy() {
		s.database.Call("close")
		s.database = js.Undefined()
	}
}

// transact calls done once all that work asked for has been done, and else dispatches failed.
func (s *storage) transact(access string, work func(transaction js.Value), failed ui.Event, done func()) {
	if !s.database.Truthy() || !attempt(func() {
		transaction := s.database.Call("transaction", []any{currentTable, pastTable}, access)
		work(transaction)
		settle(transaction, "oncomplete", "onabort", func(ok bool) {
			if ok {
				done()
			} else {
				s.dispatch(failed)
			}
		})
		// Without this, a tab that is closed at once may never commit.
		transaction.Call("commit")
	}) {
		s.dispatch(failed)
	}
}

func (s *storage) read(name string, failed ui.Event, answer func([]ui.Stored) ui.Event) {
	var keys, values js.Value
	s.transact("readonly", func(transaction js.Value) {
		table := transaction.Call("objectStore", name)
		keys, values = table.Call("getAllKeys"), table.Call("getAll")
	}, failed, func() {
		joined := func(request js.Value) string { return request.Get("result").Call("join", separator).String() }
		var entries []ui.Stored
		for keys, values := joined(keys), joined(values); keys != ""; {
			var entry ui.Stored
			entry.Key, keys, _ = strings.Cut(keys, separator)
			entry.Value, values, _ = strings.Cut(values, separator)
			entries = append(entries, entry)
		}
		s.dispatch(answer(entries))
	})
}

func (s *storage) write(entries []ui.Stored) {
	var message []byte
	s.transact("readwrite", func(transaction js.Value) {
		for _, entry := range entries {
			table := transaction.Call("objectStore", ui.Either(strings.HasPrefix(entry.Key, ui.PastPrefix), pastTable, currentTable))
			if message = append(message, separator+entry.Key+"\t"+entry.Value...); entry.Value == "" {
				table.Call("delete", entry.Key)
			} else {
				table.Call("put", entry.Value, entry.Key)
			}
		}
	}, ui.StorageFailed{Entries: entries}, func() { s.tell(string(message[len(separator):])) })
}

func (s *storage) perform(effect ui.Effect) {
	switch e := effect.(type) {
	case ui.CreateStorage:
		s.open(false)
	case ui.Store:
		s.write(e.Entries)
	case ui.ReadPast:
		s.read(pastTable, ui.StorageFailed{}, func(entries []ui.Stored) ui.Event { return ui.PastRead{Entries: entries} })
	case ui.EraseStorage:
		s.close()
		settle(window.Get("indexedDB").Call("deleteDatabase", databaseName), "onsuccess", "onerror", func(ok bool) {
			if !ok {
				s.dispatch(ui.StorageFailed{})
			}
		})
	}
}
