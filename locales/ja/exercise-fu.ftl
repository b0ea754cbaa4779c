### Counting fu alone.

exercise-fu = 符
exercise-about-fu = ワンタップで答える
how-many-fu = 何符？
