/** Where a placement table sits among the containers and bubbles of the maps. */
@NonNullByDefault({PARAMETER, RETURN_TYPE, FIELD})
package org.dawnsmith.rules.internal.maps;

import static org.eclipse.jdt.annotation.DefaultLocation.FIELD;
import static org.eclipse.jdt.annotation.DefaultLocation.PARAMETER;
import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import org.eclipse.jdt.annotation.NonNullByDefault;
