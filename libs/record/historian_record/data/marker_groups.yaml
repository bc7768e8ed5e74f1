# Names that ask for several markers at once. Model-written.
- names: [blood pressure, BP]
  markers: [systolic, diastolic]
