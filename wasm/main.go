//go:build js && wasm

// Command wasm is the page: Reversi in a browser. static/cmd/bundle builds it.
package main

import "reversi/wasm/internal/browser"

func main() { browser.Run() }
