package puzzle

// Limits on what is read. Past one, the error is TooLarge.
const (
	MaxInputBytes    = 4 << 20 // of one link, file or JSON text
	MaxUnpackedBytes = 8 << 20 // of a compressed link, once unpacked
	MaxCells         = 10_000
	MaxClues         = 40_000
)

// CheckSize refuses a board that is empty or has more than MaxCells cells.
func CheckSize(width, height int) error {
	if width < 1 || height < 1 {
		return BadInput.Errorf("the board is %d×%d; its width and height must be at least 1", width, height)
	}
	if width > MaxCells || height > MaxCells || width*height > MaxCells {
		return TooLarge.Errorf("the board is %d×%d; the limit is %d cells", width, height, MaxCells)
	}
	return nil
}
