#pragma once

#include "core/model/cell_set.h"
