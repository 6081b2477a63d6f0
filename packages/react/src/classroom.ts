export * from '@learn-em/core/classroom';
