package save

var Seal, Unseal = seal, unseal
