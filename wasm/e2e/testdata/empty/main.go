// Empty is the least that any Go page has to load: the yardstick for ours.
package main

func main() {}
