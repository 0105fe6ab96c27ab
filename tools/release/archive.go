package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"io/fs"
	"time"
)

// archiveTime is fixed, so that the same source gives the same checksums.
var archiveTime = time.Date(2026, time.January, 1, 0, 0, 0, 0, time.UTC)

func (f file) mode() fs.FileMode {
	if f.executable {
		return 0o755
	}
	return 0o644
}

// zipArchive returns name.zip, with a prefix before each file's name.
func zipArchive(name, prefix string, files []file) (file, error) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, f := range files {
		header := &zip.FileHeader{Name: prefix + f.name, Method: zip.Deflate, Modified: archiveTime}
		header.SetMode(f.mode())
		entry, err := archive.CreateHeader(header)
		if err != nil {
			return file{}, err
		}
		if _, err := entry.Write(f.data); err != nil {
			return file{}, err
		}
	}
	err := archive.Close()
	return file{name: name + ".zip", data: packed.Bytes()}, err
}

// tarArchive returns name.tar.gz, which unpacks into a folder of that name.
func tarArchive(name string, files []file) (file, error) {
	var packed bytes.Buffer
	archive := tar.NewWriter(&packed)
	for _, f := range files {
		header := &tar.Header{Name: name + "/" + f.name, Mode: int64(f.mode()), Size: int64(len(f.data)), ModTime: archiveTime}
		if err := archive.WriteHeader(header); err != nil {
			return file{}, err
		}
		if _, err := archive.Write(f.data); err != nil {
			return file{}, err
		}
	}
	err := archive.Close()
	return file{name: name + ".tar.gz", data: gzipped(packed.Bytes())}, err
}
