package render

import (
	"fmt"
	"strings"
)

// Kind names a renderer.
type Kind int

const (
	// Auto leaves the choice to whoever times the frames. A Renderer takes it as Tetra3D.
	Auto Kind = iota
	// Tetra3D draws through Tetra3D's camera, on the GPU.
	Tetra3D
	// Software draws on the CPU.
	Software
)

var kindNames = [...]string{Auto: "auto", Tetra3D: "tetra3d", Software: "software"}

func (k Kind) String() string { return kindNames[k] }

// ParseKind reads a renderer's name, in any letter case.
func ParseKind(name string) (Kind, error) {
	for kind, known := range kindNames {
		if strings.EqualFold(strings.TrimSpace(name), known) {
			return Kind(kind), nil
		}
	}
	return Auto, fmt.Errorf("unknown renderer %q: use auto, tetra3d or software", name)
}

// Set makes a *Kind a flag.Value.
func (k *Kind) Set(name string) error {
	kind, err := ParseKind(name)
	if err == nil {
		*k = kind
	}
	return err
}
