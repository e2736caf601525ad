package opening

// table lists the named openings as played from f5. Each line goes on from the
// nearest one above it that is indented less. The names are the customary ones, as
// Robert Gatliff and Gunnar Andersson collected them.
const table = `f5d6 Perpendicular Opening
	c3d3c4 Tiger
		b3 Aubrey / Tanaka
			d2f4 Aubrey (Feldborg continuation)
		f4c5b3c2 Rose-Bill
			b4 Central Rose-Bill / Dead draw
			e6 Tamenori
		f4c5b4b5c6f3e6e3 Ishii
			g6f6g5d7g3 Mainline Tiger
		f4e3 Brightwell
		f4e6 Leader's Tiger
		f4f6 Stephenson
			b4 Kung
			f3 Comp'Oth
				e3 Lightning bolt
				e6e7d7g6f8f7g5h6h4g4h3h5h7 F.A.T. draw
			g5 No-Kung
				e3f3g4h3g3f2 No-Kung (Continuation)
	c3g5 Bent ganglion
	c4d3c5 Cat
		f4e3f3c2b4b3 Berner
		f4e3f3c2c6 Sakaguchi
	c4d3e6 Italian
	c4g5 Ganglion / No-Cat
		c6 Swallow
			c5d7d3b4c3e3f3 No-Cat (Continuation)
	c5f4d3 Horse
	c5f4e3c6d3f3 Ralle
	c5f4e3c6d3f6e6d7 Rose
		e7 Greenberg / Dawg
		g3c4 Rose-Birth
			b4 Rose-birdie / Rose-Tamenori
				c3 Rose-Tamenori-Kling
			g5c3b4e2 Brightstein
		g4 Flat
			c4 Rotating Flat
				g5c3f7d2e7f2 Rotating Flat (Kling Continuation)
				g6 Murakami Variation
	c5f4e3c6d7 Bhagat
	c5f4e3c6e6 Inoue
		f6 Iago
	c5f4e3c6f3 Shaman / Danish
f5f4 Parallel Opening
f5f6 Diagonal Opening
	c4f4 Semi-Wing Variation
	d3f4 Wing Variation
	e6d6f7f3 Lysons
	e6f4c3 Buffalo / Kenichi Variation
		c4 Hokuriku Buffalo
		d6f3c4c5b4 Tanida Buffalo
		d7f3 Maruoka Buffalo
	e6f4e3 Cow
		c5c4 Rose-v-Toth
			d3c3 Landau
			d3f3e2 Maruoka
			e7 Tanida
				b5e2 Sailboat
				g4 Aircraft / Feldborg
		c5g5 Cow Bat / Bat / Cambridge
			d6g6 Bat (Kling Alternative)
			f3g4g6g3d6f7h5h4h3e7 Bat (Kling Continuation)
			g3g4f3c4 Melnikov / Bat (Piau Continuation 1)
			g3g4f3g6 Bat (Piau Continuation 2)
		d6 Chimney
	e6f4g3 Rocket
		d6 Lollipop
		f3g4 Hamilton
	e6f4g4 Raccoon Dog
	e6f4g5 Heath / Tobidashi
		d6 Heath-Chimney
		e7d7 Iwasaki variation
		e7e3 Heath-Bat
		e7f7c5e3f3c4d3c2 Mimura variation II
	e6f4g6 Snake / Peasant
		c5g4g5f3e3c4 Pyramid / Checkerboarding Peasant
	e6f4g7 X-square Opening`
