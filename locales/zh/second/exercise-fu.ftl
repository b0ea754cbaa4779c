### Counting fu alone.

exercise-about-fu = 点一下即可作答
how-many-fu = 共几符？
