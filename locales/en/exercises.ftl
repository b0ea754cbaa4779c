### The names of the exercises.

exercise-yaku = Yaku
exercise-dora = Dora
exercise-han = Han
exercise-fu-part = Fu of one part
exercise-steps = Step by step

exercise-fu = Fu

exercise-overtake = Overtake

exercise-sticks = Pay with sticks

exercise-tenpai = Tenpai

exercise-what-if = What if

exercise-payment = Whole hands
exercise-table = Score table
exercise-call = Check the call
