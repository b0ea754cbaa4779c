### Counting fu alone.

exercise-about-fu = ワンタップで答える
how-many-fu = 何符？
