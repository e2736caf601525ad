package main

import "reversi/static/src/course"

// addCourse fails if a lesson claims something that the engine does not confirm.
func (b builder) addCourse() error {
	lessons, err := course.Compile()
	b.addHashed("course.txt", []byte(lessons))
	return err
}
