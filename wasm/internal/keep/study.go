package keep

import (
	"slices"
	"strings"

	"reversi/engine/tree"
	"reversi/wasm/internal/ui"
)

// Study is a named tree of moves, with the facts of its game. Studies are archived: a reader
// wants [Collection.Archive], or [Collection.ArchiveOf] one of them.
type Study struct {
	Facts Facts
	// Versions are texts of trees, sorted. There are several once two copies have gone
	// different ways, until the study is saved again.
	Versions []string
}

// Name returns what the player calls the study.
func (s Study) Name() string { return s.Facts[Title].Text }

// Tree returns every line, mark and comment of all the versions, and whether any could be read.
func (s Study) Tree() (whole tree.Tree, ok bool) {
	for _, text := range s.Versions {
		version, err := tree.Parse(text)
		switch {
		case err != nil:
		case ok:
			whole = graft(whole, version.Root(), "")
		default:
			whole, ok = version, true
		}
	}
	return whole, ok
}

// StudiesByName returns the ids of the studies, in the order of their names.
func (s *Store) StudiesByName() []string {
	var ids []string
	for _, id := range s.Studies.IDs() {
		study, _ := s.Studies.Get(id)
		ids = append(ids, ui.Lowercase(study.Name())+"\n"+id)
	}
	slices.Sort(ids)
	for i, key := range ids {
		ids[i] = key[strings.LastIndexByte(key, '\n')+1:]
	}
	return ids
}

// graft adds a node of another tree, with all that follows it. Two comments on one move are both kept.
func graft(onto tree.Tree, node *tree.Node, at tree.Path) tree.Tree {
	onto, err := onto.Add(at)
	if err != nil { // the tree is full
		return onto
	}
	own := onto.At(at)
	if comment := node.Comment(); strings.Contains(comment, own.Comment()) {
		onto, _ = onto.WithComment(at, comment)
	} else if !strings.Contains(own.Comment(), comment) {
		onto, _ = onto.WithComment(at, own.Comment()+"\n"+comment)
	}
	if own.Mark() == tree.NoMark && node.Mark() != tree.NoMark {
		onto, _ = onto.WithMark(at, node.Mark())
	}
	for _, child := range node.Children() {
		onto = graft(onto, child, at+tree.Path(child.Square()))
	}
	return onto
}

// Edition names the versions of a study, in few enough bytes for a bookmark.
type Edition string

// Edition returns that of the study as it stands.
func (s Study) Edition() (edition Edition) {
	for _, version := range s.Versions {
		edition += markOf(version)
	}
	return edition
}

func markOf(version string) Edition { return Edition("(" + checksum(version) + ")") }

// Revised puts a tree in place of the versions that it was made from, and returns the tree's own
// edition. Any version that another tab has saved meanwhile stays.
func (s Study) Revised(from Edition, to tree.Tree) (Study, Edition) {
	revised := Study{s.Facts, []string{to.String()}}
	s.Versions = slices.DeleteFunc(slices.Clone(s.Versions), func(version string) bool { return strings.Contains(string(from), string(markOf(version))) })
	return s.Merge(revised), revised.Edition()
}

// Merge keeps every version.
func (s Study) Merge(other Study) Study {
	versions := slices.Clone(s.Versions)
	for _, version := range other.Versions {
		if !slices.Contains(versions, version) {
			versions = append(versions, version)
		}
	}
	slices.Sort(versions)
	return Study{s.Facts.Merge(other.Facts), versions}
}

func (s Study) archived() bool { return true }

func (s Study) fields() fields {
	all := s.Facts.fields()
	for _, version := range s.Versions {
		all += lineSeparator + fields("").with("tree", version)
	}
	return all
}

// hasNoTree tells an edit of a study's facts, which is no study by itself.
func hasNoTree(f fields) bool { return len(decodeStudy(f).Versions) == 0 }

func decodeStudy(all fields) Study {
	s := Study{Facts: decodeFacts(all)}
	for _, line := range strings.Split(string(all), lineSeparator) {
		if version := fields(line).text("tree"); version != "" {
			s.Versions = append(s.Versions, version)
		}
	}
	return s
}
