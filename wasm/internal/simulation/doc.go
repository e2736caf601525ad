// Package simulation plays the real page, in several tabs of several devices, against
// the real relay's rooms, in one process and from a seed. It does what hurried people
// and bad luck do, and checks after each step that nothing a player owns is lost.
//
// It is all tests. docs/contributing.md tells how to run it.
package simulation
