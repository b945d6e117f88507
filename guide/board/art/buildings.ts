import { flat, line, solid } from '../svg.ts'
import { CREAM, INK, ROOF, STONE, TIMBER } from './palette.ts'

export const COTTAGE = solid('M-4-1h8v5h-8z', CREAM) + solid('M-5.5-1-3-5h6l2.5 4z', ROOF)

export const CHAPEL
  = solid('M-17 4a17 12 0 1 0 34 0 17 12 0 1 0-34 0', '#c5dc8f')
    + solid('M-3-1h15v11H-3zM-12-8h9v18h-9z', CREAM)
    + solid('M-3-7H9l5 7H-3zM-13.5-8l6-10 6 10z', ROOF)
    + solid('M-9.5 10V5a2 2 0 0 1 4 0v5z', TIMBER)
    + line('M2 3.5v2m5-2v2M-7.5-4v2M-7.5-18v-5m-2 2h4', INK, 1.3)

export const CATHEDRAL
  = solid('M-7 14V-3l7-7 7 7v17zM-15-8h8v22h-8zM7-8h8v22H7z', STONE)
    + solid('M-16-8l5-13 5 13zM6-8l5-13 5 13z', '#3f6ea8')
    + solid('M-3 14V8a3 3 0 0 1 6 0v6zM-2.5-1a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0', TIMBER)
    + line('M-11-3v4m22-4v4', INK, 1.5)

export const INN
  = solid('M-11 5a11 5 0 1 0 22 0 11 5 0 1 0-22 0', '#5fa9cc')
    + solid('M-6-4H6v8H-6z', CREAM)
    + solid('M-8-4l3-6H5l3 6z', ROOF)
    + line('M0 1v3', INK, 2)

export const GARDEN
  = solid('M-9 0a9 9 0 1 0 18 0 9 9 0 1 0-18 0', '#3c7f3f')
    + flat('M-6.5 0a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0', '#d8e8a8')
    + line('M-3.5 0h.1m7 0h.1M0-3.5h.1m-.1 7h.1', '#d6457c', 3.2)

export const ARMS = solid('M-6-7H6v7Q6 5 0 8-6 5-6 0z', CREAM)
  + flat('M-5.5-6.5H0V0h5.5Q5.5 4.5 0 7.4V0h-5.5z', '#2563c0')
