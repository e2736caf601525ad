//go:build !js

package e2e

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/stretchr/testify/require"

	"reversi/engine"
	"reversi/engine/endgame"
	"reversi/engine/puzzle"
	"reversi/static/src/course"
)

// offlineLearner has visited once on a short phone, and the host has since gone.
func offlineLearner(t *testing.T, b browser, language string) *player {
	t.Helper()
	host := startFileHost(t)
	p := b.player(t).on(shortPhone).install(host.address + "?lang=" + language)
	p.language = language
	host.stop()
	p.reload()
	return p
}

// rightLines returns, for each step of each lesson, the moves of a right answer.
func rightLines(t *testing.T) (lessons [][]string) {
	t.Helper()
	compiled, err := course.Compile()
	require.NoError(t, err)
	for _, lesson := range strings.Split(compiled, "\nlesson\t") {
		var lines []string
		for _, step := range strings.Split(lesson, "\nstep\t")[1:] {
			_, answer, _ := strings.Cut(step, "\nright\t")
			line, _, _ := strings.Cut(answer, "\t")
			lines = append(lines, line)
		}
		lessons = append(lessons, lines)
	}
	return lessons
}

func TestWholeCourseIsFollowedOfflineByKeyboard(t *testing.T) {
	const (
		words = "#board, #panel h2, #panel p"
		// A line takes seconds to play out, and its end may come before the press.
		skipAhead = `document.querySelector('#lesson-next:not([data-lead])')?.click()`
	)
	inEach(t, phoneBrowsers, func(t *testing.T, b browser) {
		inEachLanguage(t, func(t *testing.T, language string) {
			p := offlineLearner(t, b, language)
			p.press("lesson.start")
			for number, lines := range rightLines(t) {
				for _, line := range lines {
					p.expect(`document.activeElement == board && !!document.querySelector('[data-movable]') && !!document.querySelector('.exercise')`)
					p.hasInSight(words)
					p.typeText(line[:2])
					p.run(skipAhead)
					p.expect(`document.activeElement.id == 'lesson-next' && !!document.querySelector('.exercise[data-done]')`)
					p.hasInSight(words)
					p.keys(input.Enter)
				}
				if number == 0 {
					p.audit("lesson-done")
				}
				// Not Enter, which straight after another would be taken for a repeat.
				p.keys(input.Space)
			}
			p.puzzleIs("solving")
			p.press("lesson.open")
			p.expect(`!!document.querySelector('.path') && !document.querySelector('.path li:not([data-done])')`)
			p.audit("lessons")
		})
	})
}

func shippedPuzzles(t testing.TB) []puzzle.Puzzle {
	t.Helper()
	file, err := os.ReadFile(filepath.Join(moduleRoot, "engine/puzzle/puzzles.txt"))
	require.NoError(t, err)
	puzzles, err := puzzle.Read(file)
	require.NoError(t, err)
	return puzzles
}

func (p *player) puzzleIs(state string) {
	p.t.Helper()
	p.expect(`board.dataset.puzzle == '` + state + `'`)
}

// solve plays the best moves, and expects the best replies.
func (p *player) solve(s engine.State, play func(square string)) {
	p.t.Helper()
	for own := s.Player(); !s.Over(); {
		move, _ := endgame.Best(s)
		if s.Player() == own {
			play(s.Size().Square(move))
		}
		s, _ = s.Play(move)
		p.expect(`!!` + cell(s.Size().Square(move)) + `.dataset.disc`)
	}
	p.puzzleIs("solved")
}

func TestPuzzleIsFailedThenSolvedOffline(t *testing.T) {
	start := shippedPuzzles(t)[0].Position.State()
	best, _ := endgame.Best(start)
	wrong := start.Size().Square(slices.DeleteFunc(start.LegalMoves(start.Player()), func(c engine.Cell) bool { return c == best })[0])
	inEach(t, phoneBrowsers, func(t *testing.T, b browser) {
		inEachLanguage(t, func(t *testing.T, language string) {
			p := offlineLearner(t, b, language)
			p.press("puzzle.open", "puzzle.start")
			p.puzzleIs("solving")
			p.audit("puzzle")
			p.clickSquare(wrong)
			p.puzzleIs("failed")
			p.expect(`!!board.dataset.result`)
			p.hasInSight("#board, #panel p")
			p.audit("puzzle-failed")
			p.keys(input.Enter)
			p.puzzleIs("solving")
			p.solve(start, p.typeText)
			p.hasInSight("#board, #panel p")
			p.audit("puzzle-solved")
		})
	})
}

func TestAxeFindsNothingInAMissedStepAndInHomework(t *testing.T) {
	t.Parallel()
	inEachLook(t, func(t *testing.T, l look) {
		p := l.visit(t, startFileHost(t).address, "#lesson=corners")
		p.button("lesson.stop")
		p.clickSquare("b1")
		p.button("retry")
		p.audit("lesson-missed")
		p.run(`location.hash = 'puzzle=0'`)
		p.button("homework.make")
		p.audit("puzzles")
		p.press("homework.make")
		p.audit("homework-link")
		p.run(`location.hash = 'puzzles=1,2'`)
		p.puzzleIs("solving")
		p.solve(shippedPuzzles(t)[0].Position.State(), p.clickSquare)
		p.press("puzzle.next", "homework.finish")
		p.reads("homework.score", 1, 2)
		p.audit("homework-score")
	})
}

func TestNextStepIsInSightUnderTheResult(t *testing.T) {
	inEach(t, phoneBrowsers, func(t *testing.T, b browser) {
		p := b.player(t).on(shortPhone).open(startFileHost(t).address + "?lang=fr")
		p.language = "fr"
		// Perfect play wins the small board for the second player.
		p.challenge(6, "first", 10)
		p.playTheComputer(6, engine.Black)
		for _, s := range []screen{shortPhone, sideways, tallPhone} {
			p.on(s).run(`scrollTo(0, 0)`)
			p.hasInSight("#board, #offers button, .next-step button")
			p.audit("next-step")
		}
	})
}
