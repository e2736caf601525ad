//go:build js && wasm

package browser

import "syscall/js"

// This file holds the small idioms of calling JavaScript from Go.

type object = map[string]any

func byID(id string) js.Value { return document.Call("getElementById", id) }

func callback(handle func(argument js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		handle(append(arguments, js.Undefined())[0])
		return nil
	})
}

// on listens for as long as the page lives.
func on(target js.Value, event string, handle func(js.Value)) {
	target.Call("addEventListener", event, callback(handle))
}

// handle sets handlers such as "onmessage", and returns how to remove them.
func handle(target js.Value, handlers map[string]func(js.Value)) (remove func()) {
	callbacks := map[string]js.Func{}
	for name, handler := range handlers {
		callbacks[name] = callback(handler)
		target.Set(name, callbacks[name])
	}
	return func() {
		for name, callback := range callbacks {
			target.Set(name, nil)
			callback.Release()
		}
	}
}

// await calls done once the promise has settled.
func await(promise js.Value, done func(result js.Value, ok bool)) {
	var kept, broken js.Func
	settle := func(ok bool) js.Func {
		return callback(func(result js.Value) {
			kept.Release()
			broken.Release()
			done(result, ok)
		})
	}
	kept, broken = settle(true), settle(false)
	promise.Call("then", kept, broken)
}

// after calls a function once, some milliseconds from now.
func after(milliseconds int, call func()) {
	var timeout js.Func
	timeout = callback(func(js.Value) {
		timeout.Release()
		call()
	})
	window.Call("setTimeout", timeout, milliseconds)
}

// exceptionOf returns what calls into JavaScript threw, or undefined.
func exceptionOf(calls func()) (exception js.Value) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err, isException := thrown.(js.Error)
			if !isException {
				panic(thrown)
			}
			exception = err.Value
		}
	}()
	calls()
	return js.Undefined()
}

// attempt reports whether calls into JavaScript ran without an exception.
func attempt(calls func()) (ok bool) { return exceptionOf(calls).IsUndefined() }

// text returns a JavaScript string, and "" for anything else.
func text(value js.Value) string {
	if value.Type() != js.TypeString {
		return ""
	}
	return value.String()
}

func closest(element js.Value, selector string) js.Value {
	if element.Get("nodeType").Int() != 1 {
		return js.Null() // an event can be the document's own
	}
	return element.Call("closest", selector)
}

func each(list js.Value, visit func(js.Value)) {
	for i := range list.Length() {
		visit(list.Index(i))
	}
}

// property returns undefined if the browser forbids reading the property.
func property(owner js.Value, name string) (value js.Value) {
	// Value.Get cannot catch the exception of a getter; a call can.
	attempt(func() { value = window.Get("Reflect").Call("get", owner, name) })
	return value
}

func arrayOf(bytes []byte) js.Value {
	array := window.Get("Uint8Array").New(len(bytes))
	js.CopyBytesToJS(array, bytes)
	return array
}

func bytesOf(array js.Value) []byte {
	bytes := make([]byte, array.Length())
	js.CopyBytesToGo(bytes, array)
	return bytes
}
