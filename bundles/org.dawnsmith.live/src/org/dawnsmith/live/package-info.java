/**
 * What a plugin implements to link Dawnsmith to a running game. A {@link
 * org.dawnsmith.live.Transport} opens a {@link org.dawnsmith.live.Connection}. All else is
 * optional, and is offered by implementing one more interface:
 *
 * <ul>
 *   <li>a connection that is a {@link org.dawnsmith.live.GameView} mirrors the game;
 *   <li>one that is an {@link org.dawnsmith.live.questions.Answerer} tells of single objects, bones
 *       and screens;
 *   <li>a transport that is a {@link org.dawnsmith.live.ModReloader} reloads scripts.
 * </ul>
 */
@NonNullByDefault({PARAMETER, RETURN_TYPE, FIELD})
package org.dawnsmith.live;

import static org.eclipse.jdt.annotation.DefaultLocation.FIELD;
import static org.eclipse.jdt.annotation.DefaultLocation.PARAMETER;
import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import org.eclipse.jdt.annotation.NonNullByDefault;
