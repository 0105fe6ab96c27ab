package check_test

import (
	"testing"

	"lanternfall/internal/rules/check"
	"lanternfall/internal/rules/plan"
	"lanternfall/level"
)

func TestTheBuildersSamplesHaveNoProblems(t *testing.T) {
	for _, sample := range plan.Samples() {
		t.Run(sample.Name, func(t *testing.T) {
			t.Parallel()
			file, err := sample.File()
			if err != nil {
				t.Fatal(err)
			}
			lvl, err := level.Parse(sample.Name, file)
			if err != nil {
				t.Fatal(err)
			}
			if report := check.Level(t.Context(), lvl, check.Options{}); len(report.Problems) > 0 || report.Routes[0].Err != nil {
				t.Error(report.Problems)
			}
		})
	}
}
