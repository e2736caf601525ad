package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"reversi/static"
	"reversi/static/internal/gotool"
)

// release is a set of archives in the making.
type release struct {
	version, out string
	checksums    []byte
}

// programs maps each program's name to its package.
var programs = map[string]string{"relay": "./relay", "reversi": "./engine/cmd/reversi"}

// packPrograms makes an archive that unpacks into a folder of its own name.
func (r *release) packPrograms(platform string) error {
	tool, err := gotool.For(platform)
	if err != nil {
		return err
	}
	name, suffix := fmt.Sprintf("reversi-%s-%s-%s", r.version, tool.OS, tool.Arch), ""
	if tool.OS == "windows" {
		suffix = ".exe"
	}
	return r.pack(name, tool.OS == "windows", func(folder string) error {
		var packages []string
		for program, pkg := range programs {
			if err := tool.Build(pkg, filepath.Join(folder, program+suffix), "-X main.version="+r.version); err != nil {
				return err
			}
			packages = append(packages, pkg)
		}
		notices, err := tool.Notices(packages...)
		// The relay carries the page, and so what the page links.
		pageNotices, pageErr := fs.ReadFile(static.Bundle(), gotool.NoticesFile)
		readme, readmeErr := os.ReadFile(filepath.Join(tool.Root, "README.md"))
		return errors.Join(err, pageErr, readmeErr,
			os.WriteFile(filepath.Join(folder, gotool.NoticesFile), notices, 0o644),
			os.WriteFile(filepath.Join(folder, "NOTICES-page.txt"), pageNotices, 0o644),
			os.WriteFile(filepath.Join(folder, "README.md"), readme, 0o644),
			os.CopyFS(filepath.Join(folder, "docs"), os.DirFS(filepath.Join(tool.Root, "docs"))))
	})
}

// packBundle packs the very files that the relays of this release embed.
func (r *release) packBundle() error {
	return r.pack("reversi-"+r.version+"-static", false, func(folder string) error { return os.CopyFS(folder, static.Bundle()) })
}

func (r *release) pack(name string, asZip bool, fill func(folder string) error) error {
	stage, err := os.MkdirTemp("", "reversi-release")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(stage) }()
	if err := fill(filepath.Join(stage, name)); err != nil {
		return err
	}
	var archive bytes.Buffer
	if asZip {
		name += ".zip"
		zipped := zip.NewWriter(&archive)
		err = errors.Join(zipped.AddFS(os.DirFS(stage)), zipped.Close())
	} else {
		name += ".tar.gz"
		compressed := gzip.NewWriter(&archive)
		tarred := tar.NewWriter(compressed)
		err = errors.Join(tarred.AddFS(os.DirFS(stage)), tarred.Close(), compressed.Close())
	}
	if err != nil {
		return err
	}
	r.checksums = fmt.Appendf(r.checksums, "%x  %s\n", sha256.Sum256(archive.Bytes()), name)
	fmt.Println(filepath.Join(r.out, name))
	return os.WriteFile(filepath.Join(r.out, name), archive.Bytes(), 0o644)
}

func (r *release) writeChecksums() error {
	return os.WriteFile(filepath.Join(r.out, "SHA256SUMS"), r.checksums, 0o644)
}
