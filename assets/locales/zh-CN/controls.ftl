pad-axis = 轴 { $number } { $way }
pad-hat = 方向帽 { $number } { $way }
