package org.dawnsmith.sample.internal.plan;

import java.util.List;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.sample.internal.art.ArtModel;

/**
 * Ground plants, which cannot be edited.
 *
 * @param plants has one kind of plant in each of its surfaces
 * @param bands where each of those kinds grows
 */
public record Meadow(ArtModel plants, List<List<Pose>> bands) {}
