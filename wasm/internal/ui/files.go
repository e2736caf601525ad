package ui

// MaxFileSize is the most that the page reads of a file, in bytes.
const MaxFileSize = 8 << 20

// MaxFilesSize is the most that it reads of so many files that are chosen together.
func MaxFilesSize(files int) int { return MaxFileSize * min(max(files, 1), 4) }

// FilesChosen holds the files that were picked or dropped, and their Size together.
// Past [MaxFilesSize] their Content is not read.
type FilesChosen struct {
	Size  int
	Files []File
}

// File is one of them.
type File struct{ Name, Content string }
