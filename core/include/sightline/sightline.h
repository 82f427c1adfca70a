#pragma once

// All of Sightline's library. A program that is written against these headers keeps working with later releases.
// Those may add names, fields at the ends of structs, values to enums and types to `PropertyValue`. So name the fields
// that you set, bind none by position, and give each switch and visitor a default.

#include "sightline/camera.h"
#include "sightline/entities.h"
#include "sightline/level.h"
#include "sightline/tour.h"
#include "sightline/walker.h"
