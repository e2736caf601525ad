//go:build !amd64 || purego

package main

var forward, backward = forwardPlain, backwardPlain
