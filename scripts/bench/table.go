package main

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"
)

// A row is one figure, where less is better.
type row struct {
	figure, unit string
	ours         float64
	beside       string  // what theirs is of, if anything
	theirs       float64 // absent if that peer was not given
	limit        float64 // on the ratio to theirs, or else on ours; or absent
}

var absent = math.NaN()

// longestTask stands beside a time that has no peer, and makes no ratio.
const longestTask = "longest task"

func median(values []float64) float64 {
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[len(sorted)/2] + sorted[(len(sorted)-1)/2]) / 2
}

// medianRows merges runs that each gave the same rows.
func medianRows(runs [][]row) []row {
	merged := slices.Clone(runs[0])
	for i := range merged {
		var ours, theirs []float64
		for _, run := range runs {
			ours, theirs = append(ours, run[i].ours), append(theirs, run[i].theirs)
		}
		merged[i].ours, merged[i].theirs = median(ours), median(theirs)
	}
	return merged
}

// format writes a Markdown table that also lines up in a terminal.
func format(rows []row) string {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 1, ' ', 0)
	line := func(cells ...string) { fmt.Fprintf(table, "| %s\t|\n", strings.Join(cells, "\t| ")) }
	line("Figure", "Ours", "Beside", "Ratio", "Target")
	line("---", "---", "---", "---", "---")
	for _, r := range rows {
		line(r.cells()...)
	}
	table.Flush()
	return text.String()
}

func (r row) cells() []string {
	var beside, ratio, target string
	judged, unit := r.ours, " "+r.unit
	switch {
	case r.beside == longestTask && r.theirs == 0:
		beside = "no task over 50 ms"
	case r.beside == longestTask:
		beside = longestTask + ": " + number(r.theirs) + unit
	case r.beside != "":
		judged, unit = r.ours/r.theirs, "x"
		beside = r.beside + ": not given"
		if !math.IsNaN(r.theirs) {
			beside, ratio = r.beside+": "+number(r.theirs)+" "+r.unit, number(judged)+"x"
		}
	}
	if !math.IsNaN(r.limit) {
		target = fmt.Sprint("at most ", r.limit, unit)
	}
	if judged <= r.limit {
		target += ": met"
	} else if judged > r.limit {
		target += ": MISSED"
	}
	return []string{r.figure, number(r.ours) + " " + r.unit, beside, ratio, target}
}

// number keeps three digits, or all that are before the point.
func number(value float64) string {
	if value >= 100 {
		return strconv.FormatFloat(value, 'f', 0, 64)
	}
	return strconv.FormatFloat(value, 'g', 3, 64)
}
