title: T
# expect yaml-syntax: merge conflict
<<<<<<< HEAD
text: a
=======
text: b
>>>>>>> mine
