//go:build js && wasm

package browser

import (
	"strings"
	"syscall/js"

	"reversi/wasm/internal/ui"
)

const (
	databaseName = "reversi"
	// databaseVersion is that of the tables. Raising it would close the tabs of an older release.
	databaseVersion = 1
	// The past has a table of its own, so that the start never reads it.
	currentTable, pastTable = "current", "past"
	// separator lets a whole table cross from JavaScript as one string, which is much
	// faster than a string a row. No row holds it.
	separator = "\x00\n\x00"
)

// storage carries out the effects on the IndexedDB database. Package keep decides what they mean.
type storage struct {
	dispatch func(ui.Event)
	database js.Value
	unlisten func()
	// closings rises with each close, which cancels an opening under way.
	closings int
}

func (s *storage) perform(effect ui.Effect) {
	switch e := effect.(type) {
	case ui.OpenStorage:
		s.close()
		s.openIfThere(e)
	case ui.ReadStorage:
		s.read(e.Request, e.Prefixes)
	case ui.WriteStorage:
		s.transact(e.Request, "readwrite", func(transaction js.Value) { write(transaction, e.Rows) }, nil)
	case ui.CloseStorage:
		s.close()
	case ui.EraseStorage:
		s.erase(e)
	case ui.DropEmptyStorage:
		s.dropIfEmpty()
	case ui.ProtectStorage:
		s.protect(e.Ask)
	}
}

func (s *storage) answer(request int, failure ui.StorageFailure) {
	s.dispatch(ui.StorageAnswered{Request: request, Failure: failure})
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

// openIfThere looks at the list of databases first, since opening one that is not there makes it.
func (s *storage) openIfThere(e ui.OpenStorage) {
	if len(e.Initial) > 0 {
		s.open(e)
		return
	}
	factory, closings := property(window, "indexedDB"), s.closings
	listing := factory.Truthy() && factory.Get("databases").Truthy() && attempt(func() {
		await(factory.Call("databases"), func(databases js.Value, ok bool) {
			found := false
			if ok {
				each(databases, func(database js.Value) { found = found || text(database.Get("name")) == databaseName })
			}
			switch {
			case closings != s.closings:
			case found:
				s.open(e)
			case ok || text(databases.Get("name")) == "SecurityError": // a browser that allows no storage holds none
				s.answer(e.Request, ui.StorageMissing)
			default:
				s.answer(e.Request, ui.StorageBroken)
			}
		})
	})
	if !listing {
		s.answer(e.Request, ui.StorageMissing)
	}
}

func (s *storage) open(e ui.OpenStorage) {
	var request js.Value
	factory, closings, failure := property(window, "indexedDB"), s.closings, ui.StorageBroken
	// A database from a later release may have a higher version, and then refuses to open.
	if !factory.Truthy() || !attempt(func() { request = factory.Call("open", databaseName, databaseVersion) }) {
		s.answer(e.Request, failure)
		return
	}
	unlisten := handle(request, map[string]func(js.Value){"onupgradeneeded": func(js.Value) {
		// It was deleted since it was listed, or the page has given this request up.
		if len(e.Initial) == 0 || closings != s.closings {
			failure = ui.StorageMissing
			cancelCreation(request, func(bool) {})
			return
		}
		if !attempt(func() {
			request.Get("result").Call("createObjectStore", currentTable)
			request.Get("result").Call("createObjectStore", pastTable)
			write(request.Get("transaction"), e.Initial)
		}) {
			cancelCreation(request, func(bool) {})
		}
	}})
	settle(request, "onsuccess", "onerror", func(ok bool) {
		switch unlisten(); {
		case !ok:
			s.answer(e.Request, failure)
		case closings != s.closings:
			request.Get("result").Call("close")
		default:
			s.adopt(request.Get("result"))
			s.read(e.Request, e.Prefixes)
		}
	})
}

// cancelCreation stops an opening that has begun to make a database where there was none. WebKit
// would keep an empty one. The deletion is asked for at once, so it comes before any other tab's write.
func cancelCreation(request js.Value, deleted func(ok bool)) {
	deleteDatabase(deleted)
	request.Get("transaction").Call("abort")
}

func (s *storage) adopt(database js.Value) {
	s.database, s.unlisten = database, handle(database, map[string]func(js.Value){
		"onversionchange": func(event js.Value) {
			s.close()
			s.dispatch(ui.StorageClosed{Deleting: event.Get("newVersion").IsNull()})
		},
		"onclose": func(js.Value) {
			s.close()
			// Chromium never answers a request that is made while it clears a site's storage.
			const clearingTime = 100 // milliseconds
			after(clearingTime, func() { s.dispatch(ui.StorageClosed{}) })
		},
	})
}

// close lets the transactions under way finish.
func (s *storage) close() {
	if s.closings++; s.database.Truthy() {
		s.unlisten()
		s.database.Call("close")
		s.database = js.Undefined()
	}
}

// transact answers a request once all that work asked for is done, with the rows that result gives.
func (s *storage) transact(request int, access string, work func(transaction js.Value), result func() []ui.Stored) {
	var transaction js.Value
	if !s.database.Truthy() || !attempt(func() { transaction = s.database.Call("transaction", []any{currentTable, pastTable}, access) }) {
		s.answer(request, ui.StorageBroken)
		return
	}
	var thrown js.Value
	settle(transaction, "oncomplete", "onabort", func(ok bool) {
		answer := ui.StorageAnswered{Request: request}
		if !thrown.Truthy() {
			thrown = transaction.Get("error")
		}
		switch {
		case !ok && thrown.Truthy() && text(thrown.Get("name")) == "QuotaExceededError":
			answer.Failure = ui.StorageFull
		case !ok:
			answer.Failure = ui.StorageBroken
		case result != nil:
			answer.Rows = result()
		}
		s.dispatch(answer)
	})
	// Without the commit, a tab that is closed at once may lose the write.
	if thrown = exceptionOf(func() {
		work(transaction)
		transaction.Call("commit")
	}); thrown.Truthy() {
		attempt(func() { transaction.Call("abort") })
	}
}

func (s *storage) read(request int, prefixes []string) {
	var keys, values []js.Value
	s.transact(request, "readonly", func(transaction js.Value) {
		ask := func(name string, within js.Value) {
			table := transaction.Call("objectStore", name)
			keys, values = append(keys, table.Call("getAllKeys", within)), append(values, table.Call("getAll", within))
		}
		ask(currentTable, js.Null())
		for _, prefix := range prefixes {
			ask(pastTable, window.Get("IDBKeyRange").Call("bound", prefix, prefix+"\uffff"))
		}
	}, func() (rows []ui.Stored) {
		joined := func(request js.Value) string { return request.Get("result").Call("join", separator).String() }
		for i := range keys {
			for keys, values := joined(keys[i]), joined(values[i]); keys != ""; {
				var row ui.Stored
				row.Key, keys, _ = strings.Cut(keys, separator)
				row.Value, values, _ = strings.Cut(values, separator)
				rows = append(rows, row)
			}
		}
		return rows
	})
}

func write(transaction js.Value, rows []ui.Stored) {
	current, past := transaction.Call("objectStore", currentTable), transaction.Call("objectStore", pastTable)
	for _, row := range rows {
		table := current
		if strings.HasPrefix(row.Key, ui.PastPrefix) {
			table = past
		}
		if row.Value == "" {
			table.Call("delete", row.Key)
		} else {
			table.Call("put", row.Value, row.Key)
		}
	}
}

func deleteDatabase(done func(ok bool)) {
	var request js.Value
	if attempt(func() { request = window.Get("indexedDB").Call("deleteDatabase", databaseName) }) {
		settle(request, "onsuccess", "onerror", done)
	} else {
		done(false)
	}
}

// deleteIfOnlyBegun follows a deletion. An opening that waited behind that one begins a new database, and
// WebKit keeps it if the opening's tab has closed meanwhile. The list of databases would not show it yet, but
// another opening waits its turn. A database that has its tables stays: a tab has stored something anew.
func deleteIfOnlyBegun(done func(ok bool)) {
	var request js.Value
	if !attempt(func() { request = window.Get("indexedDB").Call("open", databaseName) }) {
		done(false)
		return
	}
	cancelled := false
	unlisten := handle(request, map[string]func(js.Value){"onupgradeneeded": func(js.Value) {
		cancelled = true
		cancelCreation(request, done)
	}})
	settle(request, "onsuccess", "onerror", func(ok bool) {
		if unlisten(); ok {
			request.Get("result").Call("close")
		}
		if !cancelled {
			done(ok)
		}
	})
}

// erase clears the tables first, which a frozen tab cannot hold up as it can the deletion.
func (s *storage) erase(e ui.EraseStorage) {
	if s.database.Truthy() {
		attempt(func() {
			transaction := s.database.Call("transaction", []any{currentTable, pastTable}, "readwrite")
			transaction.Call("objectStore", currentTable).Call("clear")
			transaction.Call("objectStore", pastTable).Call("clear")
			write(transaction, []ui.Stored{e.Marker})
			transaction.Call("commit")
		})
	}
	s.close()
	answer := func(ok bool) { s.answer(e.Request, ui.StorageFailure(ui.Either(ok, "", string(ui.StorageBroken)))) }
	deleteDatabase(func(ok bool) {
		if ok {
			deleteIfOnlyBegun(answer)
		} else {
			answer(false)
		}
	})
}

// dropIfEmpty asks for the deletion from within the transaction that counts. So another tab's write
// is either counted, or still unanswered when its connection is closed, and then made again.
func (s *storage) dropIfEmpty() {
	defer s.close()
	if s.database.Truthy() {
		count := s.database.Call("transaction", currentTable, "readwrite").Call("objectStore", currentTable).Call("count")
		settle(count, "onsuccess", "onerror", func(ok bool) {
			if ok && count.Get("result").Int() <= 1 {
				deleteDatabase(func(bool) {})
			}
		})
	}
}

// protect has no answer where the browser has no such promise to make, as on a site without HTTPS.
func (s *storage) protect(ask bool) {
	method := ui.Either(ask, "persist", "persisted")
	if manager := navigator.Get("storage"); manager.Truthy() && manager.Get(method).Truthy() {
		await(manager.Call(method), func(granted js.Value, ok bool) { s.dispatch(ui.StorageProtected{Protected: ok && granted.Truthy()}) })
	}
}
