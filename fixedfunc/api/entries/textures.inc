// Entry points: texture images, objects, parameters and environments.
