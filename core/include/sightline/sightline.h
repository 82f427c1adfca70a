#pragma once

// All of Sightline's library. A program that is written against these headers keeps working with later releases.

#include "sightline/camera.h"
#include "sightline/entities.h"
#include "sightline/level.h"
#include "sightline/walker.h"
