package draw

// The vocabulary, for the tests that go through all of it.
var FigureNames, ModifierNames = shapeNames, modifierNames
