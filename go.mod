module game2048

go 1.26
