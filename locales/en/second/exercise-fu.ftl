### Counting fu alone.

exercise-about-fu = One tap
how-many-fu = How many fu?
