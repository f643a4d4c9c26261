package save

// Seal writes a value with a true checksum, in the version that its key belongs to.
func Seal(key string, data []byte) string {
	if isVersion1Key(key) {
		_, sealed, _ := unpack(seal("", data))
		return pack(1, sealed)
	}
	return seal(key, data)
}

var (
	Unseal      = unseal
	ToPlainText = toPlainText
)
