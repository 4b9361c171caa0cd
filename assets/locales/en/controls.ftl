pad-axis = Axis { $number } { $way }
pad-hat = Hat { $number } { $way }
