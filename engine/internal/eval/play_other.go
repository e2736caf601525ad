//go:build !amd64 || purego

package eval

const useAssembly = false

func playAVX2(*Weights, *Position, *Position, int) {}
