package org.dawnsmith.sample.internal.plan;

import java.util.List;
import org.dawnsmith.sample.internal.art.Figure;
import org.dawnsmith.sample.internal.art.Model;

/**
 * All that a generated game holds.
 *
 * @param home the map that the mission plays on
 * @param abroad a map that shares no model and no surface with the first
 * @param figures these stand nowhere: a running game spawns them
 * @param spare a model that nothing uses, so that the game never loads it
 */
public record World(Place home, Mission mission, Place abroad, List<Figure> figures, Model spare) {}
