package main

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"reversi/engine/report"
)

// figureLabels word the phases, the kinds of mistake and the colours.
var figureLabels = map[string]string{
	report.Opening: "Opening", report.Midgame: "Midgame", report.Ending: "Ending", "black": "Black", "white": "White", "": "Others",
	"gives-corners": "Giving away corners", "misses-corners": "Missing corners", "risky-cells": "Playing next to an empty corner",
	"edges": "Edge play", "mobility": "Running short of moves", "flips": "Flipping the wrong discs", "replies": "Allowing a strong reply",
	"timing": "Moves in the wrong order", "counting": "Parity and counting", report.Unexplained: "No clear reason",
}

func gameCount(n int) string {
	if n == 1 {
		return "1 game"
	}
	return strconv.Itoa(n) + " games"
}

func reportAsText(r *playerReport) string {
	var text strings.Builder
	games := gameCount(r.Games)
	if r.Found > r.Games {
		games = fmt.Sprintf("the latest %d of %d games", r.Games, r.Found)
	}
	if r.Official {
		games += ", empty cells to the winner"
	}
	fmt.Fprintf(&text, "%s: %s\n\n%s\n", quoted(r.Players), games, weaknessesAsText(&r.Report))
	text.WriteString("Discs lost a game, as estimated. The range is the likely one (95%) for many more such games.\n")

	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	section := func(title string, figures ...report.Figure) {
		if len(figures) > 0 {
			fmt.Fprintf(table, "\t\t\t\t\n%s\tlost\trange\topponents\tgames\n", title)
		}
		for _, f := range figures {
			spread := fmt.Sprintf("%.1f to %.1f", f.Lost.Low, f.Lost.High)
			if f.TooFew {
				spread = "too few to tell"
			}
			fmt.Fprintf(table, "  %s\t%.1f\t%s\t%.1f\t%s\n", cmp.Or(figureLabels[f.Name], f.Name), f.Lost.Mean, spread, f.Usual.Mean, costliestGames(f.Games))
		}
	}
	r.Overall.Name = "Whole games"
	section("In all", r.Overall)
	section("By phase", r.Phases...)
	section("By kind of mistake", r.Kinds...)
	section("By opening", r.Openings...)
	section("By colour", r.Colours...)
	section("By month", r.Months...)
	_ = table.Flush() // a Builder cannot fail

	lines := strings.Split(text.String(), "\n")
	for i := range lines {
		lines[i] = strings.TrimRight(lines[i], " ")
	}
	return strings.Join(lines, "\n")
}

func weaknessesAsText(r *report.Report) (text string) {
	if r.TooFew {
		return fmt.Sprintf("Too few games to name a weakness: that takes %d.\n", report.FewestForWeakness)
	}
	for _, f := range slices.Concat(r.Kinds, r.Phases) {
		if f.Weak {
			text += fmt.Sprintf("Likely weakness: %s. About %.1f discs a game, against %.1f for the opponents.\n", strings.ToLower(figureLabels[f.Name]), f.Lost.Mean, f.Usual.Mean)
		}
	}
	return cmp.Or(text, "No phase or kind of mistake stands out from the opponents' by more than chance could explain.\n")
}

func costliestGames(numbers []int) string {
	const most = 3
	var shown []string
	for _, n := range numbers[:min(len(numbers), most)] {
		shown = append(shown, "#"+strconv.Itoa(n))
	}
	return fmt.Sprintf("%d (worst: %s)", len(numbers), strings.Join(shown, " "))
}
