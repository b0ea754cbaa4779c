### Counting fu alone.

exercise-fu = 算符
exercise-about-fu = 点一下即可作答
how-many-fu = 共几符？
