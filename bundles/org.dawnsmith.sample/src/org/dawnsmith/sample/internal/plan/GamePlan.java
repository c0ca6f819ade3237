package org.dawnsmith.sample.internal.plan;

import java.util.List;
import org.dawnsmith.sample.internal.art.ArtModel;
import org.dawnsmith.sample.internal.art.SkinnedModel;

/**
 * All that a generated game holds.
 *
 * @param home the map that the mission plays on
 * @param abroad a map that shares no model and no surface with the first
 * @param figures these stand nowhere: a running game spawns them
 * @param spare a model that nothing uses, so that the game never loads it
 */
public record GamePlan(
    Place home, MissionPlan mission, Place abroad, List<SkinnedModel> figures, ArtModel spare) {}
