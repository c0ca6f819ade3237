package org.dawnsmith.occlusion.internal.edit;

import org.dawnsmith.occlusion.internal.voxels.VoxelBox;

/** A part of a split cell. */
record Piece(DraftCell cell, VoxelBox box) {}
