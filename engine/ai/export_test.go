package ai

var ErrOtherSize, ErrLimits = errOtherSize, errLimits
