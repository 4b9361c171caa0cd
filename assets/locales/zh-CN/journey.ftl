journey = 闯关之旅
