package ui

// Fetch downloads one of the text files that loader.js names.
type Fetch struct{ Name string }

func (Fetch) effect() {}

// Fetched answers [Fetch]. Text is empty if the download failed or stalled.
type Fetched struct{ Name, Text string }
