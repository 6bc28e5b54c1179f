title: T
# expect bad-character: control character
text: "\e[2J"
