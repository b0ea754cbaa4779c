### Counting fu alone.

exercise-fu = Fu
exercise-about-fu = One tap
how-many-fu = How many fu?
