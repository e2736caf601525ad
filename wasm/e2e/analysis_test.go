//go:build !js

package e2e

import (
	"strconv"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine"
)

// hands is how a player reaches the page's controls.
type hands struct {
	*player
	keyboard bool
}

// withEachHands plays a journey by touch on a phone, and by keyboard on a desktop.
func withEachHands(t *testing.T, journey func(t *testing.T, b browser, h hands)) {
	inEach(t, phoneBrowsers, func(t *testing.T, b browser) {
		t.Run("pointer", func(t *testing.T) { journey(t, b, hands{b.player(t).on(phone), false}) })
		t.Run("keyboard", func(t *testing.T) { journey(t, b, hands{b.player(t).on(desktop), true}) })
	})
}

func (h hands) use(keys ...string) {
	h.t.Helper()
	for _, key := range keys {
		if h.keyboard {
			h.pressByKeyboard(key)
		} else {
			h.press(key)
		}
	}
}

func (h hands) touch(square string) {
	h.t.Helper()
	if !h.keyboard {
		h.clickSquare(square)
		return
	}
	h.tabTo(`!!e.closest('#board')`)
	h.typeText(square)
}

func (h hands) write(key, text string) {
	h.t.Helper()
	if !h.keyboard {
		h.fill(key, text)
		return
	}
	h.tabTo(`e == ` + h.field(key).element)
	h.run(`document.execCommand('insertText', false, '` + text + `')`)
}

const bestSquare = `document.querySelector('[data-best]').dataset.square`

// setUpAndPlayOut pastes an ending without one disc, and adds that one on the board.
func setUpAndPlayOut(t *testing.T, h hands) {
	ending := drawOn8.first(56)
	state := ending.state(t)
	diagram := state.Position().String()
	missing := strings.IndexByte(diagram, 'X')
	h.use("editor.open")
	h.write("editor.text", diagram[:missing]+"-"+diagram[missing+1:])
	h.use("editor.read")
	h.touch(state.Size().Square(engine.Cell(missing)))
	h.use("analysis.open")
	h.seesMarked("data-proven", legalSquares(state)...)
	assert.Equal(t, perfectLead(state, state.Player()), read[int](h.player, `+document.querySelector('[data-best]').dataset.value`))

	h.use("play-from.open", "computer.open", "new-game.start")
	for {
		h.expect(`board.matches('[data-movable], [data-result]')`)
		if read[bool](h.player, `board.matches('[data-result]')`) {
			break
		}
		discs := read[int](h.player, `board.querySelectorAll('[data-disc]').length`)
		h.touch(legalSquares(h.stateOnBoard())[0])
		h.expect(`board.querySelectorAll('[data-disc]').length > ` + strconv.Itoa(discs))
	}
	assert.True(t, h.stateOnBoard().Over())
}

func (h hands) stateOnBoard() engine.State {
	h.t.Helper()
	owners := read[[]engine.Player](h.player, `[...[...board.querySelectorAll('[data-square]')].map(c => +(c.dataset.disc ?? -1)), +(board.dataset.turn ?? 0)]`)
	state, err := engine.Setup(engine.Size8, owners[:64], owners[64])
	require.NoError(h.t, err)
	return state
}

func TestDiagramIsSetUpProvenAndPlayedOut(t *testing.T) {
	withEachHands(t, func(t *testing.T, _ browser, h hands) {
		h.open(startFileHost(t).address)
		setUpAndPlayOut(t, h)
	})
}

const listedMoves = `[...document.querySelectorAll('[data-move]')].map(e => e.dataset.move).join(' ')`

func annotate(t *testing.T, h hands) (link string) {
	h.use("analysis.open")
	for _, square := range []string{"f5", "d6", "c3"} {
		h.touch(square)
	}
	h.use("review.previous", "review.previous")
	h.touch("f6")
	h.use("comment.open")
	h.write("comment.text", "<i>Diagonale</i> é")
	h.use("comment.save", "tree.promote")
	awaitValue(t, h.evaluate, listedMoves, "f5 f6 d6 c3")
	h.expect(`location.hash.startsWith('#analysis=f5f6.')`)
	return read[string](h.player, `location.href`)
}

func TestVariationsAndACommentReachAnotherBrowser(t *testing.T) {
	withEachHands(t, func(t *testing.T, b browser, h hands) {
		h.open(startFileHost(t).address)
		link := annotate(t, h)
		other := webKit
		if b.name == webKit.name {
			other = chromium
		}
		friend := hands{other.player(t).open(link), h.keyboard}
		friend.sees(start8.then("f5f6"))
		awaitValue(t, friend.evaluate, listedMoves, "f5 f6 d6 c3")
		awaitValue(t, friend.evaluate, `document.querySelector('#panel .remark').textContent`, "<i>Diagonale</i> é")
		if friend.keyboard {
			friend.keys(input.ArrowDown, input.ArrowRight)
		} else {
			friend.clickOn(`[data-move="c3"]`)
		}
		friend.sees(start8.then("f5d6c3"))
		friend.use("tree.delete")
		awaitValue(t, friend.evaluate, listedMoves, "f5 f6 d6")
	})
}

func sendAndSolve(h hands, address string) {
	ending := drawOn8.first(50)
	h.navigate(address + "#analysis=" + ending.moves)
	h.seesMarked("data-proven", legalSquares(ending.state(h.t))...)
	best := read[string](h.player, bestSquare)
	h.use("exercise.share")
	link := h.field("exercise.link").Value
	h.navigate("about:blank")
	h.open(link).sees(ending)
	h.seesMarked("data-value")
	h.touch(best)
	h.expect(`board.dataset.puzzle == 'solved'`)
	h.hears("drill.found.proven", best)
}

func TestExerciseIsSentAndSolved(t *testing.T) {
	withEachHands(t, func(t *testing.T, _ browser, h hands) { sendAndSolve(h, startFileHost(t).address) })
}

func TestAnalysisWorksOffline(t *testing.T) {
	p, host := installed(t)
	p.reads("offline.ready")
	p.goOffline(host)
	p.reload()
	h := hands{player: p}
	annotate(t, h)
	p.seesMarked("data-value", legalSquares(start8.then("f5f6").state(t))...)
	p.awaitText(visibleText, "Diagonal Opening", true)
	setUpAndPlayOut(t, h)
	sendAndSolve(h, host.address)
}

func TestFingerPaintsDiscsWithoutScrolling(t *testing.T) {
	t.Parallel()
	p := newPlayer(t).on(phone).open(startFileHost(t).address + "#edit")
	for i, square := range []string{"a4", "a3", "a1"} {
		kind, at := proto.InputDispatchTouchEventTypeTouchMove, p.centre(square)
		if i == 0 {
			kind = proto.InputDispatchTouchEventTypeTouchStart
		}
		p.call(proto.InputDispatchTouchEvent{Type: kind, TouchPoints: []*proto.InputTouchPoint{{X: at.X, Y: at.Y}}})
	}
	p.call(proto.InputDispatchTouchEvent{Type: proto.InputDispatchTouchEventTypeTouchEnd, TouchPoints: []*proto.InputTouchPoint{}})
	p.seesMarked(`data-disc="0"`, "a1", "a2", "a3", "a4", "e4", "d5")
	assert.Zero(t, read[int](p, `scrollY`))

	p.run(`(data => (data.setData('text/plain', 'c2b2'), board.dispatchEvent(new ClipboardEvent('paste', {clipboardData: data, bubbles: true}))))(new DataTransfer)`)
	p.expect(`table.dataset.size == 6`)
}

func TestAnalysisAndItsWordsAreInViewTogether(t *testing.T) {
	inEach(t, phoneBrowsers, func(t *testing.T, b browser) {
		address := startFileHost(t).address + "?lang=fr#"
		p := b.player(t).open(address)
		for _, s := range []screen{shortPhone, sideways} {
			for link, words := range map[string]string{
				"analysis=" + drawOn8.first(52).moves: ".coach p, .lines b", "exercise=f5d6": ".task p", "edit": ".editor input", endingsReview(t): ".coach[data-mistake] > p, .coach [data-lead]",
			} {
				p.on(s).run(`location.hash = '` + link + `'`)
				p.hasInSight(words)
				p.hasInSight("#board")
			}
		}
	})
}

func TestAxeFindsNothingOnTheAnalysisBoard(t *testing.T) {
	t.Parallel()
	inEachLook(t, func(t *testing.T, l look) {
		p := l.visit(t, startFileHost(t).address, "#game=e6f4e3f6(d6c4.SWRlYQ.)g5d6e7f5c5")
		p.expect(gameIsJudged)
		p.audit("story")
		p.run(`location.hash = 'analysis=` + drawOn8.first(52).moves + `'`)
		p.reads("depth.proven")
		p.audit("analysis")
		p.press("play-from.open")
		p.audit("play-from-here")
		p.press("cancel", "editor.open", "editor.clear")
		p.reads("editor.one-side")
		p.audit("editor")
		p.run(`location.hash = 'exercise=f5d6'`)
		p.reads("exercise.title")
		p.audit("exercise")
	})
}
