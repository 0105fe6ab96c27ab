package check

import (
	"testing"

	"lanternfall/internal/content/scenetest"
)

func TestAPortalToNoLevelAndALineWithNoSuchControlAreNamed(t *testing.T) {
	s := lane()
	s.Empty("Portal", scenetest.V(1.5, 0, -3), scenetest.Props{"level": "yard"})
	expectProblems(t, s)
	s.Empty("Portal.001", scenetest.V(-1.5, 0, -3), scenetest.Props{"level": "meadwo"})
	s.Empty("Speaker", scenetest.V(1, 0, -1), scenetest.Props{"text": "Press {jmup}."})
	expectProblems(t, s, "Speaker*{jmup}", `Portal.001*did you mean "meadow"`)
}
